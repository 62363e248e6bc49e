/* The version number. The Makefile reads it too, for the manual page, the .pc file and the tarball.
 */
#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define HALFPLANE_VERSION "1.0.0"

#endif
