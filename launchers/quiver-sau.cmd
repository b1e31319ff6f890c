@echo off
rem For the SAU Game Platform, which starts a program without arguments.
call "%~dp0..\quiver.cmd" amazons engine --protocol sau %*
