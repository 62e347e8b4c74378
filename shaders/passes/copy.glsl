vec4 shade(ivec2 p)
{
    return FETCH(0, p);
}
