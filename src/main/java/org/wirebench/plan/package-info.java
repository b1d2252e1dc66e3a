/** Internal: from options to rows and their timing. It touches no file, process or clock. */
@NullMarked
package org.wirebench.plan;

import org.jspecify.annotations.NullMarked;
