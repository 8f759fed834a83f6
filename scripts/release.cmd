@echo off
rem Installs what the build needs, and makes dist\sporefield and its archive. See docs\releasing.md.
setlocal
call "%~dp0setup.cmd" release
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
.venv\Scripts\python.exe -m scripts.packaging.build %*
exit /b %errorlevel%
