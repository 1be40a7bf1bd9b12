/* Flareboard.exe. It starts a copy of itself as Python, and speaks up if that stops without a word of its own.
 * Being Python, rather than starting pythonw.exe, is what gives the taskbar our name and icon to pin. */

#include <windows.h>
#include <shlobj.h>
#include <shlwapi.h>
#include <stdlib.h>
#include <strsafe.h>

enum { LONGEST = 32768, FAILED_STATUS = 1, ALREADY_EXPLAINED = 10 };

static wchar_t log_path[LONGEST];

static int be_python(void) {
    HMODULE python = LoadLibraryExW(L"python311.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    int (*python_main)(int, wchar_t **) = python ? (void *)GetProcAddress(python, "Py_Main") : NULL;
    if (python_main) return python_main(__argc, __wargv);

    const char problem[] = "python311.dll could not be loaded. Install Flareboard again.\r\n";
    DWORD written;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), problem, sizeof problem - 1, &written, NULL);
    return FAILED_STATUS;
}

/* Takes the folder from log_path, and leaves the file's path there. */
static HANDLE open_log_in_folder(void) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    SHCreateDirectoryExW(NULL, log_path, NULL);
    StringCchCatW(log_path, LONGEST, L"\\flareboard.log");
    return CreateFileW(log_path, FILE_APPEND_DATA | FILE_READ_ATTRIBUTES | SYNCHRONIZE,
                       FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_ALWAYS, 0, NULL);
}

static HANDLE open_log(void) {
    if (!GetEnvironmentVariableW(L"FLAREBOARD_HOME", log_path, LONGEST)) {
        SHGetFolderPathW(NULL, CSIDL_LOCAL_APPDATA, NULL, SHGFP_TYPE_CURRENT, log_path);
        StringCchCatW(log_path, LONGEST, L"\\Flareboard");
    }
    HANDLE log = open_log_in_folder();
    if (log != INVALID_HANDLE_VALUE) return log;
    GetTempPathW(LONGEST, log_path);
    StringCchCatW(log_path, LONGEST, L"Flareboard");
    return open_log_in_folder();
}

static DWORD run_window(HANDLE log) {
    static wchar_t program[LONGEST], command[LONGEST];
    GetModuleFileNameW(NULL, program, LONGEST);
    SetEnvironmentVariableW(L"FLAREBOARD_LAUNCHER", program); /* To start again at another text size. */
    StringCchPrintfW(command, LONGEST, L"\"%ls\" -I -B -X utf8 -m flareboard.guarded %ls", program,
                     PathGetArgsW(GetCommandLineW()));
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE); /* A pipe brings the player's place at a new text size. */
    if (GetFileType(input) != FILE_TYPE_PIPE) input = NULL;
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input, .hStdOutput = log, .hStdError = log};
    PROCESS_INFORMATION child;
    DWORD status = FAILED_STATUS;
    if (CreateProcessW(program, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return status;
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t *arguments, int show) {
    /* Options with one dash are Python's. They come from run_window, and from multiprocessing. */
    if (__argc > 1 && __wargv[1][0] == L'-' && __wargv[1][1] != L'-') return be_python();

    DWORD status = run_window(open_log());
    if (status != 0 && status != ALREADY_EXPLAINED) {
        static wchar_t message[LONGEST];
        StringCchPrintfW(message, LONGEST,
                         L"Flareboard could not start, or had to stop. Your saved games are kept.\n\n"
                         L"The details are in %ls", log_path);
        MessageBoxW(NULL, message, L"Flareboard", MB_ICONERROR | MB_SETFOREGROUND);
    }
    return (int)status;
}
