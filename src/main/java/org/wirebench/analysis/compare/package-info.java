/** Internal: what changed between two runs, computed from nothing but the two. */
@NullMarked
package org.wirebench.analysis.compare;

import org.jspecify.annotations.NullMarked;
