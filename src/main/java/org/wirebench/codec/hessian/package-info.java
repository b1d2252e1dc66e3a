/** Internal: the adapter for Hessian. */
@NullMarked
package org.wirebench.codec.hessian;

import org.jspecify.annotations.NullMarked;
