#ifdef __SANITIZE_ADDRESS__
/// Mesa unloads its driver before the leak check, which then could not match the driver's leaks against leaks.supp.
extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
#endif
