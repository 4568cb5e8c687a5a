no-gamepads = 게임패드 없이 실행해요: { $cause }
no-sound-device = 소리 장치가 없어요
no-sound = 소리 없이 실행해요: { $cause }
log-gpu-passed-over = GPU 없이 그려요: { $cause }
picture-lost = 화면이 끊겨 다시 여는 중이에요: { $cause }

not-copied = 복사하지 못했어요: { $cause }
not-pasted = 붙여넣기 실패: { $cause }

no-screenshot-folder = 스크린샷을 저장할 폴더가 없어요.
screenshot = 스크린샷: { $file }

no-home-folder = 홈 폴더가 없어 저장되지 않아요. --data-dir로 폴더를 지정하세요.
