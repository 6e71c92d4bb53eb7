libgame_a_SOURCES += \
	src/script/tutorial/lesson.c \
	src/script/tutorial/lesson.h \
	src/script/tutorial/tutorial.c \
	src/script/tutorial/tutorial.h
