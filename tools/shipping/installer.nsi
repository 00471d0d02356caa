; -*- coding: utf-8 -*-
; Installs for one user, with no administrator. installer.py defines the names in capitals.
; The player's data lies elsewhere, and nothing here touches it.

Target amd64-unicode
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\scorpion-solitaire"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"

Name "${TITLE}"
OutFile "${SETUP}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\r$\n$\r$\n$(DataStays)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\scorpion.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language picks among these. All but the English are model-translated.
!macro Language NAME WELCOME DATA_STAYS CLOSE_GAME
    !insertmacro MUI_LANGUAGE ${NAME}
    LangString Welcome ${LANG_${NAME}} "${WELCOME}"
    LangString DataStays ${LANG_${NAME}} "${DATA_STAYS}"
    LangString CloseGame ${LANG_${NAME}} "${CLOSE_GAME}"
!macroend
!insertmacro Language English \
    "This installs the game for you alone and adds it to the Start menu." \
    "Your saved games and statistics are kept." \
    "Close ${TITLE} first."
!insertmacro Language German \
    "Das Spiel wird nur für Sie installiert und zum Startmenü hinzugefügt." \
    "Ihre Spielstände und Statistiken bleiben erhalten." \
    "Bitte schließen Sie zuerst ${TITLE}."
!insertmacro Language French \
    "Le jeu sera installé pour vous uniquement et ajouté au menu Démarrer." \
    "Vos parties et vos statistiques sont conservées." \
    "Fermez d’abord ${TITLE}."
!insertmacro Language Spanish \
    "El juego se instalará solo para tu usuario y se añadirá al menú Inicio." \
    "Tus partidas y estadísticas se conservan." \
    "Cierra primero ${TITLE}."
!insertmacro Language PortugueseBR \
    "O jogo será instalado só para você e adicionado ao menu Iniciar." \
    "Suas partidas e estatísticas são mantidas." \
    "Feche o ${TITLE} primeiro."
!insertmacro Language Russian \
    "Игра будет установлена только для вас и появится в меню «Пуск»." \
    "Ваши партии и статистика сохранятся." \
    "Сначала закройте ${TITLE}."
!insertmacro Language Japanese \
    "このユーザー専用にゲームをインストールし、スタートメニューに追加します。" \
    "保存したゲームと統計はそのまま残ります。" \
    "先に ${TITLE} を終了してください。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A running program cannot be opened for writing. To go on would leave half a game.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseGame)" /SD IDCANCEL IDRETRY +2
        Abort "$(CloseGame)"
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed scorpion.exe
    !insertmacro WaitUntilClosed scorpion-cli.exe
    ; Only the installed version knows its own files. With _?= it runs in place, so it can be
    ; waited for, and /UPGRADE spares the shortcut, which the player may have pinned.
    ${If} ${FileExists} "$INSTDIR\uninstall-scorpion.exe"
        ExecWait '"$INSTDIR\uninstall-scorpion.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${BUILT}/*"
    WriteUninstaller "$INSTDIR\uninstall-scorpion.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\scorpion.exe"

    WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\scorpion.exe"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall-scorpion.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall-scorpion.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed scorpion.exe
    !insertmacro WaitUntilClosed scorpion-cli.exe
    !include "${REMOVALS}"
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $1
    ${If} ${Errors}
        Delete "${SHORTCUT}"
        DeleteRegKey HKCU "${KEY}"
        Delete "$INSTDIR\uninstall-scorpion.exe"
        RMDir "$INSTDIR"
    ${EndIf}
SectionEnd
