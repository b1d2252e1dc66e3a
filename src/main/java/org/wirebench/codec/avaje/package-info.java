/** Internal: the adapter for avaje-jsonb. */
@NullMarked
package org.wirebench.codec.avaje;

import org.jspecify.annotations.NullMarked;
