/** Internal: the adapter for Jackson 3. */
@NullMarked
package org.wirebench.codec.jackson3;

import org.jspecify.annotations.NullMarked;
