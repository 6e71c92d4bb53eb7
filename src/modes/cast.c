/* Writes each frame as the rows that changed, in the escape sequences of a 256-colour xterm. A run
 * is cast as it is played. A script is cast by letting the viewer run on a clock of its own. */
#include "modes/cast.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/bounds.h"
#include "modes/replay.h"
#include "play/ui.h"
#include "ui/phrase.h"
#include "view/effects.h"

enum { LAST_FRAME_STAYS = 3000 }; /* ms */

/* The first sixteen colours, as xterm has them. */
static const char sixteen_colours[] =
    "#000000:#cd0000:#00cd00:#cdcd00:#0000ee:#cd00cd:#00cdcd:#e5e5e5:"
    "#7f7f7f:#ff0000:#00ff00:#ffff00:#5c5cff:#ff00ff:#00ffff:#ffffff";

/* After those come a cube of six levels each of red, green and blue, and a ramp of 24 greys. */
static bool is_dark(int shade)
{
    enum { CUBE = 16, GREYS = 232 };
    if (shade < CUBE)
        return shade < 7 || shade == 8;
    if (shade >= GREYS)
        return shade < GREYS + 12;
    int red = (shade - CUBE) / 36, green = (shade - CUBE) / 6 % 6, blue = (shade - CUBE) % 6;
    return 3 * red + 6 * green + blue < 25;
}

/* A theme leaves the background to the terminal. One whose text is mostly dark needs a light one.
 */
static json_t *terminal_theme(const palette *palette)
{
    int darkness = 0;
    for (int colour = COLOUR_TEXT; colour <= COLOUR_HOSTILE; colour++)
        if (palette->shades[colour] != DEFAULT_SHADE)
            darkness += is_dark(palette->shades[colour]) ? 1 : -1;
    return json_pack("{ss ss ss}", "fg", darkness > 0 ? "#000000" : "#e5e5e5", "bg",
                     darkness > 0 ? "#ffffff" : "#000000", "palette", sixteen_colours);
}

static void write_style(cell cell, FILE *out)
{
    (void)fprintf(out, "\033[0%s%s%s", cell.attributes & BOLD ? ";1" : "",
                  cell.attributes & UNDERLINE ? ";4" : "", cell.attributes & REVERSE ? ";7" : "");
    if (cell.ink != DEFAULT_SHADE)
        (void)fprintf(out, ";38;5;%d", cell.ink);
    if (cell.paper != DEFAULT_SHADE)
        (void)fprintf(out, ";48;5;%d", cell.paper);
    (void)fputc('m', out);
}

static bool look_alike(cell one, cell other)
{
    return one.ink == other.ink && one.paper == other.paper && one.attributes == other.attributes;
}

/* From the first cell that changed to the last. */
static void write_row(const cell *shown, const cell *wanted, int width, int y, FILE *out)
{
    int first = 0;
    while (first < width && memcmp(&shown[first], &wanted[first], sizeof *shown) == 0)
        first++;
    while (width > first && memcmp(&shown[width - 1], &wanted[width - 1], sizeof *shown) == 0)
        width--;
    if (first == width)
        return;
    first -= first > 0 && wanted[first].code == WIDE_TAIL;
    (void)fprintf(out, "\033[%d;%dH", y + 1, first + 1);
    for (int x = first; x < width; x++) {
        char bytes[5];
        if (x == first || !look_alike(wanted[x - 1], wanted[x]))
            write_style(wanted[x], out);
        text_encode(wanted[x].code, bytes);
        (void)fputs(bytes, out);
    }
}

static void write_line(const cast *cast, json_t *line)
{
    (void)json_dumpf(or_abort(line), cast->out, JSON_REAL_PRECISION(9));
    (void)fputc('\n', cast->out);
    json_decref(line);
}

static void write_event(const cast *cast, const char *code, const char *text)
{
    write_line(cast, json_pack("[fss]", (double)cast->time / 1000, code, text));
}

/* The header gives the first size, and an event each later one. */
static void clear_screen(cast *cast, const canvas *frame)
{
    if (ftello(cast->out) == 0)
        write_line(cast, json_pack("{si si si ss s{ss} so}", "version", 2, "width", frame->width,
                                   "height", frame->height, "title", "Danger Close", "env", "TERM",
                                   "xterm-256color", "theme", terminal_theme(&frame->palette)));
    else
        write_event(cast, "r", phrase_of("%dx%d", frame->width, frame->height).text);
    write_event(cast, "o", "\033[?25l\033[0m\033[H\033[2J");
    canvas_resize(&cast->shown, frame->width, frame->height);
}

void cast_frame(cast *cast, const canvas *frame)
{
    if (cast->shown.width != frame->width || cast->shown.height != frame->height)
        clear_screen(cast, frame);
    buffer text;
    FILE *changes = or_abort(open_memstream(&text.data, &text.size));
    for (int y = 0; y < frame->height; y++)
        write_row(canvas_cell(&cast->shown, 0, y), canvas_cell(frame, 0, y), frame->width, y,
                  changes);
    (void)fclose(changes);
    if (text.size > 0)
        write_event(cast, "o", text.data);
    (void)fflush(cast->out);
    free(text.data);
    LIST_COPY(cast->shown.cells, frame->cells);
}

/* A last line that a crash left unfinished is cut off. */
bool cast_open(cast *cast, const char *path)
{
    cast->out = fopen(path, "a+");
    if (!cast->out)
        return false;
    char *line = NULL;
    size_t room = 0;
    off_t whole = 0;
    rewind(cast->out);
    for (ssize_t length;
         (length = getline(&line, &room, cast->out)) > 0 && line[length - 1] == '\n';
         whole += length)
        cast->time =
            ((int64_t)(uint32_t)strtoul(line + 1, NULL, 10) + 1) * 1000; /* the next second */
    free(line);
    return ftruncate(fileno(cast->out), whole) == 0 && fseeko(cast->out, 0, SEEK_END) == 0;
}

bool cast_close(cast *cast)
{
    cast->time += LAST_FRAME_STAYS;
    /* The cursor stops at the last corner. A new line there would scroll the picture. */
    write_event(cast, "o", "\033[0m\033[999;999H\033[?25h");
    canvas_free(&cast->shown);
    return file_close(cast->out);
}

/* NO_TICK once the viewer has stopped and its last turn has played out. */
static int next_pause(activity *viewer, const ui *ui)
{
    int step = viewer->next_tick(viewer), frame = ui_next_tick(ui);
    if (step == NO_TICK)
        return effects_are_playing(ui->timeline) ? frame : NO_TICK;
    return frame == NO_TICK ? step : smaller(step, frame);
}

verdict cast_script(session *session, const char *script, buffer *text, problem *problem)
{
    *text = (buffer){0};
    if (!viewer_open(session, script, REQUEST_NONE, problem))
        return VERDICT_BAD;
    ui *ui = session->ui;
    activity *viewer = session->activity;
    cast cast = {.out = or_abort(open_memstream(&text->data, &text->size))};
    cast_frame(&cast, ui_draw(ui));
    for (int pause; (pause = next_pause(viewer, ui)) != NO_TICK;) {
        cast.time += pause;
        ui_tick(ui, pause);
        viewer->tick(viewer, pause);
        cast_frame(&cast, ui_draw(ui));
    }
    ui_tick(ui, LAST_FRAME_STAYS);
    cast_frame(&cast, ui_draw(ui));
    or_abort(cast_close(&cast) ? text : NULL);
    return viewer_verdict(viewer, problem);
}
