@echo off
rem Makes a double-click on a saved run, an experiment or a record open this folder's Gene Arcade, for this user only.
rem "file-types /remove" undoes it.
setlocal
set "classes=HKCU\Software\Classes"
if /i "%~1"=="/remove" goto remove

reg add "%classes%\GeneArcade.File" /ve /d "Gene Arcade" /f >nul || goto failed
reg add "%classes%\GeneArcade.File\DefaultIcon" /ve /d "%~dp0GeneArcade.exe,0" /f >nul || goto failed
reg add "%classes%\GeneArcade.File\shell\open\command" /ve /d "\"%~dp0GeneArcade.exe\" \"%%1\"" /f >nul || goto failed
reg add "%classes%\.garun" /ve /d GeneArcade.File /f >nul || goto failed
reg add "%classes%\.gaexp" /ve /d GeneArcade.File /f >nul || goto failed
reg add "%classes%\.garec" /ve /d GeneArcade.File /f >nul || goto failed
reg add "%classes%\.gahand" /ve /d GeneArcade.File /f >nul || goto failed
echo A double-click on a .garun, .gaexp, .garec or .gahand file now opens Gene Arcade.
pause
exit /b 0

:remove
for %%k in (.garun .gaexp .garec .gahand GeneArcade.File) do reg delete "%classes%\%%k" /f
exit /b

:failed
echo The file types could not be set. Use "Open with" on such a file instead.
pause
exit /b 1
