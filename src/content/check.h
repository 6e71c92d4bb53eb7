/* The parts of content_check(). */
#ifndef CONTENT_CHECK_H
#define CONTENT_CHECK_H

#include "content/content.h"

/* Fills in a fault, and returns false. */
bool content_blame(content_fault *fault, int table, int32_t row, const char *cause);

#endif
