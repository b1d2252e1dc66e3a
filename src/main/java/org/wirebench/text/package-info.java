/** The one reader of YAML and JSON, and the tree of values that it gives. It depends on no other package here. */
@NullMarked
package org.wirebench.text;

import org.jspecify.annotations.NullMarked;
