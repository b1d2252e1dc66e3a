/** Internal: the adapter for Protostuff. */
@NullMarked
package org.wirebench.codec.protostuff;

import org.jspecify.annotations.NullMarked;
