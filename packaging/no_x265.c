/* Takes the place of the x265 encoder, which is under the GPL. Flareboard only decodes, but libheif does not
   load without a library of that name. These are the two functions that it imports. */

#include <stddef.h>

const void *API_GET(int bit_depth) { return NULL; } /* "No encoder for that depth." */

void x265_cleanup(void) {}
