/* Lets the viewer and the animations run on a clock of its own, and writes each frame as the rows
 * that changed, in the escape sequences of a 256-colour xterm. */
#include "modes/cast.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "formats/json.h"
#include "play/ui.h"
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

static void write_line(json_t *line, FILE *out)
{
    (void)json_dumpf(or_abort(line), out, JSON_REAL_PRECISION(9));
    (void)fputc('\n', out);
    json_decref(line);
}

static void write_output(int64_t time, const char *text, FILE *out)
{
    write_line(json_pack("[fss]", (double)time / 1000, "o", text), out);
}

static void write_frame(canvas *shown, const canvas *frame, int64_t time, FILE *out)
{
    buffer text;
    FILE *changes = or_abort(open_memstream(&text.data, &text.size));
    for (int y = 0; y < frame->height; y++)
        write_row(canvas_cell(shown, 0, y), canvas_cell(frame, 0, y), frame->width, y, changes);
    (void)fclose(changes);
    if (text.size > 0)
        write_output(time, text.data, out);
    free(text.data);
    LIST_COPY(shown->cells, frame->cells);
}

/* NO_TICK once the viewer has stopped and its last turn has played out. */
static int next_pause(activity *viewer, const ui *ui)
{
    int step = viewer->next_tick(viewer), frame = ui_next_tick(ui);
    if (step == NO_TICK)
        return effects_are_playing(ui->timeline) ? frame : NO_TICK;
    return frame == NO_TICK ? step : smaller(step, frame);
}

void cast_write(session *session, const char *title, FILE *out)
{
    ui *ui = session->ui;
    activity *viewer = session->activity;
    canvas shown = {0};
    int64_t time = 0;
    canvas_resize(&shown, ui->canvas.width, ui->canvas.height);
    write_line(json_pack("{si si si so s{ss} so}", "version", 2, "width", shown.width, "height",
                         shown.height, "title", json_text(title), "env", "TERM", "xterm-256color",
                         "theme", terminal_theme(&ui->canvas.palette)),
               out);
    write_output(time, "\033[?25l\033[H\033[2J", out);
    write_frame(&shown, ui_draw(ui), time, out);
    for (int pause; (pause = next_pause(viewer, ui)) != NO_TICK && !ferror(out);) {
        time += pause;
        ui_tick(ui, pause);
        viewer->tick(viewer, pause);
        write_frame(&shown, ui_draw(ui), time, out);
    }
    ui_tick(ui, LAST_FRAME_STAYS);
    write_frame(&shown, ui_draw(ui), time, out);
    /* The cursor stops at the last corner. A new line there would scroll the picture. */
    write_output(time + LAST_FRAME_STAYS, "\033[0m\033[999;999H\033[?25h", out);
    canvas_free(&shown);
}
