/** Internal: the adapter for FIX, through Philadelphia. */
@NullMarked
package org.wirebench.codec.fix;

import org.jspecify.annotations.NullMarked;
