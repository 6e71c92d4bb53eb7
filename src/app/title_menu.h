/* The title menu: what it has to offer, and where each choice leads. */
#ifndef APP_TITLE_MENU_H
#define APP_TITLE_MENU_H

#include "app/app.h"

/* Becomes the session's activity. */
void title_menu_open(app *app);

/* Starts what was asked for. If that fails, a notice says why and nothing else changes. */
void title_menu_follow(app *app, request request);

/* The standing scene, under the main campaign unless the options or the mods ask for another. */
bool title_menu_open_range(app *app, problem *problem);

/* Says why the latest save will not load, and offers the one before it. */
void title_menu_offer_previous(app *app, const problem *problem);

#endif
