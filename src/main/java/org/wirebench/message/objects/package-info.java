/** Internal: a user's own instances and mapper, in whichever JVM needs them. */
@NullMarked
package org.wirebench.message.objects;

import org.jspecify.annotations.NullMarked;
