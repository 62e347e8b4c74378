#version 330 core

// Shows a finished sRGB frame over a chequerboard.
uniform sampler2D frame;
uniform float squaresPerPixel;

in vec2 position;
out vec4 color;

void main()
{
    vec4 pixel = textureLod(frame, position, 0.0);
    ivec2 square = ivec2(gl_FragCoord.xy * squaresPerPixel);
    float board = ((square.x ^ square.y) & 1) == 0 ? 0.8 : 1.0;
    color = vec4(mix(vec3(board), pixel.rgb, pixel.a), 1.0);
}
