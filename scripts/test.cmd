@echo off
rem Installs what the tests need, and runs them. Arguments go to pytest.
setlocal
call "%~dp0setup.cmd" dev release
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
.venv\Scripts\python.exe -m pytest --numprocesses auto --maxprocesses 4 --dist loadgroup %*
exit /b %errorlevel%
