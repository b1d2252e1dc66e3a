/** Internal: launching forks, taking turns, time-outs and resuming. */
@NullMarked
package org.wirebench.run;

import org.jspecify.annotations.NullMarked;
