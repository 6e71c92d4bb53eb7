/* The log's lines that stand for several hits. */
#ifndef UI_LOG_SUMMARY_H
#define UI_LOG_SUMMARY_H

#include "ui/log/seen_hit.h"

/* Whether a hit belongs in such a line. If it is the first of them, the line is logged. */
bool summary_tell(ui *ui, const seen_hit_list *hits, const seen_hit *hit);

#endif
