@echo off
rem Installs what the game needs, and starts it. Arguments go to the `sporefield` command.
setlocal
call "%~dp0setup.cmd"
if %errorlevel% equ 0 "%~dp0..\.venv\Scripts\sporefield.exe" %*
set status=%errorlevel%
rem After a double click, the window would close before anyone could read why it failed.
if %status% neq 0 if "%~1"=="" pause
exit /b %status%
