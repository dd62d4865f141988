#version 300 es
// Shades a box or the floor under it. Colours leave multiplied by their opacity.
precision highp float;

// The vertex shader describes all of these.
uniform vec3 view[6];
uniform vec3 pass;
uniform vec3 palette[42];

in vec3 point;
in vec3 normal;
in vec3 paint;
in vec4 core;
// This is a `Material` plus a half: 0 solid, 1 glass, 2 grid, 3 ring, 4 ripple.
in float materialCode;

out vec4 colour;

void main() {
  int material = int(materialCode);
  // Derivatives are undefined inside a branch.
  vec2 pixel = fwidth(point.xz);

  if (pass.y > 0.) {
    vec3 facing = normalize(normal);
    vec3 eye = normalize(view[2] * view[3].z - point);
    vec3 light = vec3(-.42, .86, .29);
    float rim = pow(1. - min(abs(dot(facing, eye)), .99), 3.);
    float gleam = pow(max(dot(facing, normalize(light + eye)), 0.), 70.);
    // Less light reaches what is near the floor.
    float lit = (.62 + .44 * dot(facing, light)) * min(.72 + point.y * .6, 1.);
    colour = vec4(paint * (lit + rim * .4) + gleam * .35, 1);
    if (material > 0) colour = vec4(paint, 1) * (.2 + point.y * .3 + rim * .3);
  } else {
    vec2 middle = point.xz / view[5].xy;
    // How far this is outside the box's outline.
    float gap = length(max(abs(normal.xz) - core.xz, 0.)) - core.w;
    if (material == 2) {
      vec2 cell = point.xz + view[5].xy;
      vec2 line = 1. - smoothstep(0., 1., (abs(fract(cell + .5) - .5) - .008) / pixel);
      float chequer = mod(floor(cell.x) + floor(cell.y), 2.);
      float pool = 1. - dot(middle, middle) * .5;
      // Lines fade on small cells, where they would outshine the game.
      float lineStrength = max(line.x, line.y) * (.26 + pool * .2) / (1. + pixel.x * 9.);
      colour = vec4(mix(palette[0], paint, lineStrength + pool * .08 + chequer * .025), 1);
    } else if (material > 2) {
      colour = vec4(paint, 1) * (1. - smoothstep(0., pixel.y, abs(gap) - .04));
      if (material > 3) colour *= 1. - pass.x * pass.x;
    } else {
      // A contact shadow inside a wider glow, both of them narrower for a thinner box.
      float reach = min(core.y + core.w, .3) + .001;
      colour = vec4(paint * .07, 0) * pow(1. - smoothstep(0., reach * 2., gap), 2.);
      colour = mix(colour, vec4(0, 0, 0, .4), 1. - smoothstep(-reach, reach, gap));
    }
    if (max(abs(middle.x), abs(middle.y)) > 1.) colour *= 0.;
  }
}
