/** Internal: the run folder, and a run as data. The files' format is offered to users. */
@NullMarked
package org.wirebench.result;

import org.jspecify.annotations.NullMarked;
