/** Internal: the adapter for JAXB. */
@NullMarked
package org.wirebench.codec.jaxb;

import org.jspecify.annotations.NullMarked;
