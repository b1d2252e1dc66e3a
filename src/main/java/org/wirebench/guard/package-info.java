/** Keeps code that is not ours from hanging or ending a command, and from writing among its results. */
@NullMarked
package org.wirebench.guard;

import org.jspecify.annotations.NullMarked;
