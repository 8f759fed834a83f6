@echo off
rem Installs what the game needs, and starts it. Arguments go to the `sporefield` command.
call "%~dp0setup.cmd"
if errorlevel 1 (
    rem After a double click, the window would close before anyone could read why.
    pause
    exit /b 1
)
"%~dp0..\.venv\Scripts\sporefield.exe" %*
exit /b %errorlevel%
