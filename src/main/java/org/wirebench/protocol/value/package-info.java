/** Internal: Java objects to and from plain trees. Nothing here starts Chronicle. */
@NullMarked
package org.wirebench.protocol.value;

import org.jspecify.annotations.NullMarked;
