/* The promises of gpu.h, as tests. Every expected value is worked out here, never taken from a backend. */
#ifndef TESTS_GPU_CONFORMANCE_H
#define TESTS_GPU_CONFORMANCE_H

#include "tests/gpu/bench.h"

/* drawing_rules.c */
void row_zero_is_the_top(void **state);
void pixel_centres_lie_at_halves(void **state);
void a_viewport_holds_the_whole_picture(void **state);
void front_faces_run_clockwise(void **state);
void index_ranges_and_large_indices_work(void **state);
void depth_is_tested_written_and_clipped(void **state);
void blending_is_premultiplied(void **state);
void clearing_keeps_any_value_in_every_target(void **state);
void each_target_gets_its_own_output(void **state);
void only_discarded_pixels_are_left_alone(void **state);
void what_cannot_be_made_is_refused(void **state);

/* sampling.c */
void texels_keep_their_places_and_channels(void **state);
void each_axis_repeats_clamps_or_mirrors(void **state);
void half_floats_are_filtered(void **state);
void mip_levels_follow_the_scale(void **state);
void cube_faces_come_in_order(void **state);
void volumes_are_filtered_between_slices(void **state);
void a_single_float_target_can_be_sampled(void **state);
void targets_can_swap_roles(void **state);

/* presenting.c */
void the_window_shows_the_picture_at_each_size(void **state);

#endif
