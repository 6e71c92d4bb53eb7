/* The title menu: what it has to offer, and where each choice leads. */
#ifndef APP_LOBBY_H
#define APP_LOBBY_H

#include "app/session.h"

/* Becomes the session's activity. */
void lobby_open(session *session);

/* Starts what was asked for. If that fails, a notice says why and nothing else changes. */
void lobby_follow(session *session, request request);

/* Says why the latest save will not load, and offers the one before it. */
void lobby_offer_previous(session *session, const problem *problem);

#endif
