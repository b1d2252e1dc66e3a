/** Internal: codecs around other codecs, which reach a user's objects or carry a mix of kinds. */
@NullMarked
package org.wirebench.codec.glue;

import org.jspecify.annotations.NullMarked;
