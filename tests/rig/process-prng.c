/* Rust's standard library takes its random numbers from bcryptprimitives.dll, which Wine 8 lacks.
   scripts/try-package builds this in its place. It is never shipped. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID bytes, ULONG count);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return SystemFunction036(bytes, (ULONG)count);
}
