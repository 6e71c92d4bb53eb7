/* The JSON formats that the game stores, each with its version and the way up from earlier ones. */
#ifndef STORE_MIGRATIONS_H
#define STORE_MIGRATIONS_H

#include "formats/json.h"

extern const json_format save_format, scores_format, profile_format;

#endif
