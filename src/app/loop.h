/* Draws, waits and acts, until the player leaves. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"

void loop_run(app *app);

#endif
