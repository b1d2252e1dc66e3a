/** Internal: from fork records to figures, ranks and verdicts. It touches no file, process or clock. */
@NullMarked
package org.wirebench.analysis;

import org.jspecify.annotations.NullMarked;
