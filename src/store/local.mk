include src/base/words.mk

libgame_a_SOURCES += \
	src/store/base64.c \
	src/store/base64.h \
	src/store/content_files.c \
	src/store/content_files.h \
	src/store/data.c \
	src/store/data.h \
	src/store/document.c \
	src/store/document.h \
	src/store/event_log.c \
	src/store/event_log.h \
	src/store/fields.c \
	src/store/fields.h \
	src/store/file.c \
	src/store/file.h \
	src/store/home.c \
	src/store/home.h \
	src/store/json.h \
	src/store/json_read.c \
	src/store/json_write.c \
	src/store/node.c \
	src/store/reader.c \
	src/store/reader.h \
	src/store/rules.c \
	src/store/rules.h \
	src/store/rules_advice.c \
	src/store/rules_modes.c \
	src/store/rules_parts.h \
	src/store/save.c \
	src/store/save.h \
	src/store/save_file.c \
	src/store/scores.c \
	src/store/scores.h \
	src/store/shipped.c \
	src/store/shipped.h \
	src/store/status_keys.c \
	src/store/status_keys.h \
	src/store/status_print.c \
	src/store/status_read.c \
	src/store/tabs.c \
	src/store/tabs.h \
	src/store/tree.c \
	src/store/tree.h \
	src/store/words.c \
	src/store/words.h

# See shipped.h. A cross build cannot run the program, and makes do with an empty table.
EXTRA_PROGRAMS += parse-ahead
parse_ahead_SOURCES = src/store/parse_ahead.c src/store/file.c src/store/tabs.c src/store/tree.c \
	src/base/list.c src/base/nearest.c src/base/problem.c src/base/text.c
parse_ahead_LDADD = $(YAML_LIBS)
nodist_libgame_a_SOURCES = shipped-trees.c
CLEANFILES += parse-ahead$(EXEEXT) shipped-trees.c

if CROSS
shipped-trees.c:
	$(AM_V_GEN)printf '#include "store/shipped.h"\nconst shipped_tree shipped_trees[1];\n' >$@
else
shipped-trees.c: parse-ahead$(EXEEXT) $(srcdir)/data/*.yaml $(srcdir)/data/content/*.yaml
	$(AM_V_GEN)./parse-ahead '$(srcdir)'/data/*.yaml '$(srcdir)'/data/content/*.yaml >$@.tmp && mv $@.tmp $@
endif
