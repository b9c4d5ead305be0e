/* The shaders' constants, read as both C and GLSL. Members are only float4, float4x4 and structs of those,
 * which C, std140 and Direct3D all lay out alike. Positions are relative to the eye. */
#ifndef UNIFORMS_H
#define UNIFORMS_H

/* GLSL 3.30 has no continued lines, which the formatter would make. */
/* clang-format off */

#ifdef VERTEX_STAGE
#define float4 vec4
#define float4x4 mat4
#define STRUCT(name) struct name
#else
#include <cglm/types-struct.h>
typedef vec4s float4;
typedef mat4s float4x4;
#define STRUCT(name) typedef struct name name; struct name
#endif

#define MOST_LIGHTS 8
#define FACE_COUNT 12
#define CASCADE_COUNT 4
#define SPOT_SHADOW_COUNT 3
#define SHADOW_SIZE 2048 /* texels a side of a map; the sun's holds its cascades in two rows of two */

/* The mesh target's alpha is the distance along the ray, scaled to suit a half float, or this. */
#define NO_MESH 60000.0

/* Gaps are scaled to suit a half float too, so that a medium's range is this. */
#define GAP_RANGE 4096.0

/* The ray through pixel (x, y) runs along corner + x * across + y * down. In a curved march it is then
 * turned about +y by x times across.w. */
STRUCT(ray_grid) {
    float4 corner, across, down;
};

/* For finding a picture's pixels in a curved march. */
STRUCT(grid_lookup) {
    ray_grid rays;
    float4 mapping; /* from a ray's heading and slope to texture coordinates: scales in xy, offsets in zw */
};

/* For drawing on a march's grid. A flat one uses only the matrix, and a curved one the rest. */
STRUCT(grid_projection) {
    float4x4 clip_from_world;
    float4 ahead;   /* the level direction that headings count from; 1 if the grid is curved */
    float4 mapping; /* as above */
};

/* The cloudless sky, in display colours. */
STRUCT(atmosphere) {
    float4 zenith, horizon, ground;
    float4 glow;   /* rgb; strength */
    float4 to_sun;
};

/* For meshes, colours are already multiplied by the material's. */
STRUCT(light_terms) {
    float4 place;       /* position and 1, or the direction toward a directional light and 0 */
    float4 axis;        /* the way a spot points; the power of its cone */
    float4 attenuation; /* a0, a1, a2; range */
    float4 ambient;     /* rgb; the cone's value outside it, which is 1 unless the light is a spot */
    float4 diffuse;     /* rgb; the cosine at which the cone starts */
    float4 specular;    /* rgb; 1 over the span of cosines in which it rises */
};

/* Lights with shadows come first: the sun, then spots. */
STRUCT(lit_surface) {
    float4 unlit;  /* emissive; alpha */
    float4 global; /* global ambient */
    float4 model;  /* specular power; 0 to that power; 1 for d3d9; the brightest value */
    light_terms lights[MOST_LIGHTS];
};

STRUCT(placement) {
    float4x4 clip_from_world;
    float4 world_from_model[3];  /* rows */
    float4 normal_from_model[3]; /* rows */
    float4 mapping;              /* the texture's tiling in xy; 1 if colours are linear; lights with shadows */
};

STRUCT(mesh_vertex_uniforms) {
    placement placed;
    lit_surface surface; /* only when lighting is per vertex */
};

STRUCT(shadow_uniforms) {
    float4 cutout; /* the least alpha that casts a shadow, in x */
};

/* A map's matrix gives texture coordinates in xy and depth in z. */
STRUCT(shadow_set) {
    float4x4 sun;              /* with no translation in xy */
    float4 cascade_offsets[2]; /* from the sun's xy, once scaled, to the atlas: two cascades in each */
    float4 cascade_ends;       /* distances from the eye */
    float4 unit_cascade;       /* for one that ends at 1: that scale, and a texel's size in units */
    float4x4 spots[SPOT_SHADOW_COUNT];
    float4 spot_texels;             /* each one's size, a unit from its light */
};

STRUCT(mesh_uniforms) {
    float4 finish; /* scale of the distance written, or 0 to blend; cut-out; 1 if linear; 1 if two-sided */
    lit_surface surface;
    shadow_set shadows;
    float4 cloud_slant;            /* in xy, how the cloud's coordinates change toward the sun as z rises by 1 */
    float4 cloud_eye, cloud_scale; /* as shape_eye and shape_scale below */
};

STRUCT(layer_mapping) {
    float4 shell;   /* the radius of the layer's sphere and the eye's height over its centre, in tiles */
    float4 offsets; /* of the cloud in xy, and of the perturbation in zw */
};

STRUCT(dome_uniforms) {
    float4x4 clip_from_world;
    layer_mapping layers[2];
    atmosphere air;
};

STRUCT(rig_uniforms) {
    float4 origin[6], du[6], dv[6];
};

STRUCT(horizon_uniforms) {
    atmosphere air;
    float4 texel; /* size of one, in x */
};

STRUCT(sky_uniforms) {
    ray_grid rays;
    atmosphere air;
    float4 sun;    /* rgb; the square of the chord from its centre to its rim */
    float4 sizing; /* size of a texel in xy; the sine of the haze's height; a pixel's angle */
};

STRUCT(panorama_uniforms) {
    ray_grid rays;
    float4 reading; /* the share of a cube's cell inside its border; 1 if the image is linear; 1 if the scene is */
};

STRUCT(bounds_uniforms) {
    float4 source;   /* size of a source texel in xy; source texels to a target texel in zw */
    float4 farthest; /* the greatest value written, in x */
    ray_grid rays;   /* of a curved march */
    float4x4 clip_from_world;
};

STRUCT(march_vertex_uniforms) {
    grid_projection onto;
    float4 planes[FACE_COUNT]; /* normal over period; the eye's place among the planes, in periods */
};

/* The baked textures' axes are world x, z and y. */
STRUCT(march_uniforms) {
    ray_grid rays;
    atmosphere air;
    float4 shape_eye;    /* texture coordinates of the eye; 1 for jitter */
    float4 shape_scale;  /* texture coordinates in a unit of length; extinction */
    float4 detail_eye;   /* the same; how firm the edge is at the floor */
    float4 detail_scale; /* the same; the share of the worn depth that is taken to be clear air */
    float4 voxel_scale;  /* voxels in a unit of length; 1 over the edge's width in voxels */
    float4 erosion;      /* voxels worn away by coarse and by fine detail; 1 over the distances where they end */
    float4 low;          /* a corner of the medium's box; the distance where marches end */
    float4 high;         /* the opposite corner; 1 over the distance where all is haze */
    float4 marching;     /* periods before the stride grows; distance in one unit of the bounds; texel size */
    float4 choices;      /* families marched; the debug view; the depths' scale; the edge's growth */
    float4 cones;        /* a marched texel's size in their images; a cone's radius one unit from the eye */
    float4 sunlight;     /* rgb; anisotropy */
    float4 skylight;     /* rgb; 1 if the haze must be made linear */
    float4 groundlight;
    float4 albedo;
    light_terms lights[MOST_LIGHTS]; /* all but the sun; spots with shadows come first */
    shadow_set shadows;
};

STRUCT(cone_uniforms) {
    march_uniforms of_march;
    float4 sides[4]; /* the inward normals of the view; how far outside them a cone may still be needed */
};

STRUCT(composite_uniforms) {
    float4 background; /* rgb; the farthest value in the bounds */
    float4 picture;    /* size of a pixel in xy; exposure; where the tone curve starts to bend */
    float4 open_alpha; /* in x, the alpha where there is no mesh: 0 tells edges.frag to leave it alone */
    float4 marched;    /* texels across and down the volume's images; the size of one */
    grid_lookup lookup;
};

STRUCT(filter_uniforms) {
    float4 texel; /* the spacing of samples in xy; samples a side when resizing, or the strength of sharpening */
};

    /* clang-format on */

#endif
