// What every pass ends with: it runs shade() as a fragment shader or as a compute shader.

#ifndef COMPUTE
out vec4 fragment;

void main()
{
    fragment = shade(ivec2(gl_FragCoord.xy) + targetOrigin);
}
#elif !defined(OWN_COMPUTE_MAIN)
void main()
{
    ivec2 offset = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(offset, area.zw)))
        put(area.xy + offset, shade(area.xy + offset));
}
#endif
