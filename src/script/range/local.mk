libgame_a_SOURCES += \
	src/script/range/blanks.c \
	src/script/range/compare.c \
	src/script/range/export.c \
	src/script/range/range.c \
	src/script/range/range.h \
	src/script/range/sandbox.c \
	src/script/range/sandbox.h \
	src/script/range/tools.c
