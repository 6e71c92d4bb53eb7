/* Two general dialogs: a notice with answers, and a prompt for a line of text. */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/ui_state.h"

typedef struct offer {
    const char *text;
    request_type request; /* REQUEST_NONE only closes the notice */
} offer;

/* A message, with answers to choose from or, if `count` is 0, only to be read. It is all copied. */
void dialog_open_notice(ui *ui, const char *title, const char *text, const offer *offers,
                        int count);

/* Asks for a line of text. `take` returns false, with the problem, to have it typed again. */
typedef bool text_taker(ui *ui, void *context, const char *text, problem *problem);
void dialog_ask_text(ui *ui, const char *title, const char *about, const char *start,
                     text_taker *take, void *context);

#endif
