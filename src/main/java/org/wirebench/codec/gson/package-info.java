/** Internal: the adapter for Gson. */
@NullMarked
package org.wirebench.codec.gson;

import org.jspecify.annotations.NullMarked;
