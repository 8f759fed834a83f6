@echo off
rem Called by the other .cmd scripts. `setup [EXTRA...]` brings .venv up to date with pyproject.toml.
setlocal
if defined PYTHON call :try "%PYTHON%"
if not defined PYTHON (
    call :try py -3.13
    call :try py -3.12
    call :try py -3.11
    call :try python
)
if not defined sporefield_python (
    echo Sporefield needs Python 3.11, 3.12 or 3.13. Install one, or name it in the variable PYTHON.>&2
    exit /b 1
)
%sporefield_python% "%~dp0setup_venv.py" %*
exit /b %errorlevel%

:try
if defined sporefield_python exit /b 0
%* -c "import sys; sys.exit(sys.version_info.minor not in range(11, 14))" 2>nul
if %errorlevel% equ 0 set sporefield_python=%*
exit /b 0
