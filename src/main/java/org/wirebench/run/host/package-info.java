/** Internal: what the machine and its JVMs are, and what disturbs them. */
@NullMarked
package org.wirebench.run.host;

import org.jspecify.annotations.NullMarked;
