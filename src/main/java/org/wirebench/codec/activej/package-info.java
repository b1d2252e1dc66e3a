/** Internal: the adapter for ActiveJ's serializer. */
@NullMarked
package org.wirebench.codec.activej;

import org.jspecify.annotations.NullMarked;
