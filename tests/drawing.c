#include "tests/drawing.h"

#include "gpu/backend.h"
#include "support/file.h"
#include "tests/strict_gl.h"

#include <stdio.h>

context *drawing;

gpu_device *device_of(const context *owner)
{
    /* A renderer's description is a member of its device. */
    return (gpu_device *)((const char *)stratus_renderer_info(owner->renderer) - offsetof(gpu_device, info));
}

context *open_strictly(context_desc desc, stratus_report *report)
{
    context *opened = context_open(&desc, report);
    if (opened && desc.backend == STRATUS_GL && !strict_gl_watch(device_of(opened), opened->target.gl_loader))
        print_message("Skipped debug output, which this driver lacks.\n");
    return opened;
}

int run_on_backend(stratus_backend backend, const struct CMUnitTest *tests, size_t count)
{
    stratus_report report = {0};
    const char *name = stratus_backend_name(backend);
    if (!stratus_backend_check(backend, &report)) {
        print_message("Skipped on %s, which is not built.\n", name);
        return 0;
    }
    drawing = open_strictly((context_desc){.backend = backend}, &report);
    print_message("On %s: %s\n", name,
                  drawing ? stratus_renderer_info(drawing->renderer)->name : report.message);
    const int failures = drawing ? _cmocka_run_group_tests(name, tests, count, NULL, NULL) : 1;
    context_close(&drawing);
    const int complaints = strict_gl_take_complaints();
    if (complaints)
        print_error("Failed: OpenGL made %d complaints, which are above.\n", complaints);
    return failures || complaints;
}

int run_on_each_backend(const struct CMUnitTest *tests, size_t count)
{
    int status = 0;
    for (stratus_backend backend = STRATUS_GL; backend < STRATUS_BACKEND_COUNT; backend++)
        status |= run_on_backend(backend, tests, count);
    return status;
}

stratus_scene *scene_from(const char *format, ...)
{
    char content[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(content, sizeof content, format, arguments);
    va_end(arguments);
    stratus_report report = {0};
    stratus_scene *scene = stratus_scene_parse("test.ini", content, &report);
    assert_succeeds(scene, report);
    return scene;
}

stratus_scene *scene_named(const char *source)
{
    stratus_report report = {0};
    stratus_scene *scene = stratus_scene_load(source, &report);
    assert_succeeds(scene, report);
    return scene;
}

void set(stratus_scene *scene, const char *key, const char *format, ...)
{
    char value[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    stratus_report report = {0};
    assert_succeeds(stratus_scene_set(scene, key, value, &report), report);
}

stratus_image draw(const stratus_scene *scene, int width, int height, double time)
{
    stratus_report report = {0};
    stratus_image picture = {0};
    const stratus_frame frame = {.width = width, .height = height, .time = time};
    assert_true(context_make_current(drawing));
    assert_succeeds(stratus_draw(drawing->renderer, scene, &frame, &report), report);
    assert_succeeds(stratus_read(drawing->renderer, &picture, &report), report);
    return picture;
}

stratus_probe *probe_of(const stratus_scene *scene, stratus_axes axes, double time)
{
    stratus_report report = {0};
    stratus_probe *probe = stratus_probe_create(axes, &report);
    assert_succeeds(probe && stratus_probe_update(probe, scene, time, &report), report);
    return probe;
}

void write_file(const char *path, const void *bytes, size_t size)
{
    stratus_report report = {0};
    assert_succeeds(file_write(path, bytes, size, &report), report);
}

difference compare_and_free(stratus_image a, stratus_image b)
{
    assert_true(a.width == b.width && a.height == b.height);
    const difference measured = difference_measure(&a, &b, &(thresholds){.tolerance = 2});
    stratus_image_free(&a);
    stratus_image_free(&b);
    return measured;
}
