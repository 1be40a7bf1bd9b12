; Installs for one user, with no administrator rights. The player's games are kept elsewhere, and never touched.
Target amd64-unicode
SetCompressor /SOLID @COMPRESSOR@
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\program\Flareboard.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Flareboard"

Name "Flareboard"
OutFile "@OUT@"
InstallDir "$LOCALAPPDATA\Programs\Flareboard"
BrandingText "Flareboard @VERSION@"
VIProductVersion "@VERSION@.0"
VIAddVersionKey ProductName "Flareboard"
VIAddVersionKey ProductVersion "@VERSION@"
VIAddVersionKey FileVersion "@VERSION@"
VIAddVersionKey FileDescription "Flareboard Setup"
VIAddVersionKey LegalCopyright "The Flareboard authors"

!define MUI_ICON "flareboard.ico"
!define MUI_UNICON "flareboard.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "Flareboard will be installed for you alone, and added to the Start menu. \
    Any games that you have saved are kept."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Flareboard will be removed. Your saved games, missions and pictures are kept."
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing, and removing its other files would break the game in hand.
!macro RemoveProgram
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Close Flareboard, then press Retry." /SD IDCANCEL IDRETRY`
            Abort "Flareboard is still open. Nothing was changed."
        ${EndIf}
    ${Loop}
    ; Only a folder that is known to be ours, wherever the uninstaller has been moved to.
    ${If} ${FileExists} "${PROGRAM}"
        RMDir /r "$INSTDIR\program"
    ${EndIf}
!macroend

!macro AddFileType suffix type description
    WriteRegStr HKCU "Software\Classes\${suffix}" "" "${type}"
    WriteRegStr HKCU "Software\Classes\${type}" "" "${description}"
    WriteRegStr HKCU "Software\Classes\${type}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "Software\Classes\${type}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveFileType suffix type
    DeleteRegKey HKCU "Software\Classes\${suffix}"
    DeleteRegKey HKCU "Software\Classes\${type}"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${AtLeastBuild} 17763  ; Version 1809, the oldest that Qt supports.
        MessageBox MB_ICONSTOP "Flareboard needs Windows 11, or Windows 10 of version 1809 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section "Flareboard"
    SectionIn RO
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "program"
    File "Licences.txt"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Flareboard.lnk" "${PROGRAM}"

    !insertmacro AddFileType ".flareboard" "Flareboard.Save" "Flareboard saved game"
    !insertmacro AddFileType ".flarepack" "Flareboard.Pack" "Flareboard mission pack"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Flareboard"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "@VERSION@"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Flareboard authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section "A shortcut on the desktop"
    CreateShortcut "$DESKTOP\Flareboard.lnk" "${PROGRAM}"
SectionEnd

Section "Uninstall"
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Licences.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Flareboard.lnk"
    Delete "$DESKTOP\Flareboard.lnk"
    !insertmacro RemoveFileType ".flareboard" "Flareboard.Save"
    !insertmacro RemoveFileType ".flarepack" "Flareboard.Pack"
    ${RefreshShellIcons}
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
