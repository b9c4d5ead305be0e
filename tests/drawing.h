/* What the tests that draw have in common. Each runs once on every backend that is built. */
#ifndef TESTS_DRAWING_H
#define TESTS_DRAWING_H

#include "app/context/context.h"
#include "app/difference.h"
#include "tests/testing.h"

/* The context of the backend under test. */
extern context *drawing;

struct gpu_device *device_of(const context *owner);

/* As context_open, with OpenGL watched by strict_gl.h. */
context *open_strictly(context_desc desc, stratus_report *report);

/* These run a group, and return main's exit status. A backend that is built but cannot start is a failure,
 * and so is any complaint from OpenGL that a test has not taken. */
int run_on_backend(stratus_backend backend, const struct CMUnitTest *tests, size_t count);
int run_on_each_backend(const struct CMUnitTest *tests, size_t count);
#define RUN_ON_OPENGL(tests) run_on_backend(STRATUS_GL, tests, sizeof(tests) / sizeof((tests)[0]))
#define RUN_ON_EACH_BACKEND(tests) run_on_each_backend(tests, sizeof(tests) / sizeof((tests)[0]))

/* These fail the test if they cannot do their job. */
stratus_scene *scene_from(const char *format, ...);
stratus_scene *scene_named(const char *source);
void set(stratus_scene *scene, const char *key, const char *format, ...);
stratus_image draw(const stratus_scene *scene, int width, int height, double time);
stratus_probe *probe_of(const stratus_scene *scene, stratus_axes axes, double time);
void write_file(const char *path, const void *bytes, size_t size);

static inline const uint8_t *pixel_at(const stratus_image *image, int x, int y)
{
    return image->pixels + 4 * (y * image->width + x);
}

/* Measures two pictures against each other, with a tolerance of 2 levels, and frees them. */
difference compare_and_free(stratus_image a, stratus_image b);

#endif
